// The parts of SARIF 2.1.0 that a report uses. Snippets and fixes are left out: they hold source.
// https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
import { z } from "zod";

/** Some producers write null for what they leave out. */
const optional = <Type extends z.ZodType>(type: Type) =>
  type.nullish().transform((value) => value ?? undefined);
const list = <Type extends z.ZodType>(type: Type) =>
  optional(z.array(type)).transform((value) => value ?? []);
const text = optional(z.string());
/** An index of -1 stands for none. */
const index = optional(z.number()).transform((value) => (value === -1 ? undefined : value));
const position = optional(z.number());

const artifactLocation = z.object({ uri: text, uriBaseId: text, index });

const location = z.object({
  id: index,
  physicalLocation: optional(
    z.object({
      artifactLocation: optional(artifactLocation),
      region: optional(z.object({ startLine: position, startColumn: position })),
    }),
  ),
});

const message = z.object({ text, markdown: text, id: text, arguments: list(z.coerce.string()) });
const templates = optional(z.record(z.string(), z.object({ text })));
const configuration = optional(z.object({ level: text }));

/** Describes a rule, or a kind of notification. */
const descriptor = z.object({
  id: text,
  guid: text,
  shortDescription: optional(z.object({ text })),
  messageStrings: templates,
  defaultConfiguration: configuration,
});

const reference = z.object({
  id: text,
  guid: text,
  index,
  toolComponent: optional(z.object({ guid: text, index })),
});

const component = z.object({
  name: text,
  guid: text,
  rules: list(descriptor),
  notifications: list(descriptor),
  globalMessageStrings: templates,
});

const result = z.object({
  ruleId: text,
  ruleIndex: index,
  rule: optional(reference),
  kind: text,
  level: text,
  baselineState: text,
  message,
  locations: list(location),
  relatedLocations: list(location),
  analysisTarget: optional(artifactLocation),
  suppressions: list(z.object({ status: text })),
  provenance: optional(z.object({ invocationIndex: index })),
});

const notification = z.object({
  descriptor: optional(reference),
  level: text,
  message,
  locations: list(location),
  exception: optional(z.object({ message: text })),
});

const overrides = list(z.object({ descriptor: reference, configuration }));

const invocation = z.object({
  executionSuccessful: optional(z.boolean()),
  exitCodeDescription: text,
  processStartFailureMessage: text,
  workingDirectory: optional(artifactLocation),
  ruleConfigurationOverrides: overrides,
  notificationConfigurationOverrides: overrides,
  toolExecutionNotifications: list(notification),
  toolConfigurationNotifications: list(notification),
});

const run = z.object({
  tool: z.object({ driver: component, extensions: list(component) }),
  originalUriBaseIds: optional(z.record(z.string(), artifactLocation)),
  artifacts: list(z.object({ location: optional(artifactLocation), parentIndex: index })),
  invocations: list(invocation),
  results: z.array(result).nullish(),
});

export const sarifLog = z.object({ runs: z.array(run) });

export type Run = z.output<typeof run>;
export type Result = z.output<typeof result>;
export type Invocation = z.output<typeof invocation>;
export type Reference = Partial<z.output<typeof reference>>;
export type Message = z.output<typeof message>;
export type SarifLocation = z.output<typeof location>;
export type ArtifactLocation = z.output<typeof artifactLocation>;
