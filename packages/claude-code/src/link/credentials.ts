/* The variables that hold Claude Code's login. Neither the child nor what it starts gets them. */

const OWN = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "ANTHROPIC_AWS_API_KEY",
  "ANTHROPIC_CUSTOM_HEADERS",
  "ANTHROPIC_FOUNDRY_API_KEY",
  "ANTHROPIC_FOUNDRY_AUTH_TOKEN",
  "AWS_BEARER_TOKEN_BEDROCK",
  "CLAUDE_CODE_CLIENT_KEY_PASSPHRASE",
  "CLAUDE_CODE_OAUTH_REFRESH_TOKEN",
  "CLAUDE_CODE_OAUTH_TOKEN",
];
const AWS = ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"];
const AZURE = ["AZURE_CLIENT_SECRET", "AZURE_CLIENT_CERTIFICATE_PASSWORD"];

/** The variables that choose a cloud as the provider. */
export type Clouds = Partial<
  Record<
    `CLAUDE_CODE_USE_${"BEDROCK" | "MANTLE" | "ANTHROPIC_AWS" | "FOUNDRY"}`,
    string | undefined
  >
>;

export const isOn = (value = ""): boolean => /^(?:1|true|yes|on)$/i.test(value);

/** A cloud's keys count only while the host logs in with them. Otherwise a task may need them. */
export function credentialNames(clouds: Clouds): string[] {
  const usesAws = [
    clouds.CLAUDE_CODE_USE_BEDROCK,
    clouds.CLAUDE_CODE_USE_MANTLE,
    clouds.CLAUDE_CODE_USE_ANTHROPIC_AWS,
  ].some((value) => isOn(value));
  return [...OWN, ...(usesAws ? AWS : []), ...(isOn(clouds.CLAUDE_CODE_USE_FOUNDRY) ? AZURE : [])];
}
