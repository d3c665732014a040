/** The load guard. It is text because it must run when nothing of Cleardesk can be imported. */
export const guardText = (
  id: string,
  file: string,
): string => `// Written by \`cleardesk init\`. The host carries on silently when a plugin fails to load, and this
// file stops its model requests instead. Delete it to work without Cleardesk.
function stop() {
  throw new Error(
    "Cleardesk did not load, so this request was not sent. " +
      "Run \`cleardesk doctor\` for the cause, or \`cleardesk init\` to mend the set-up. " +
      ${JSON.stringify(`To work without Cleardesk, delete ${file}.`)},
  );
}

export default {
  id: "${id}",

  // OpenCode V2. Version 1.x calls this too, with a context that has no sessions.
  async setup(context) {
    await context.session?.hook("model.request", async () => {
      const { data } = await context.plugin.list();
      if (!data.some(({ id, state }) => id === "cleardesk" && state.status === "active")) stop();
    });
  },

  // OpenCode 1.x. All plugins are handed the same config, and Cleardesk adds a provider to it.
  async server() {
    let config;
    return {
      async config(shared) {
        config = shared;
      },
      async "chat.params"() {
        if (!config?.provider?.cleardesk) stop();
      },
    };
  },
};
`;
