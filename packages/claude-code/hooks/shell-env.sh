# Claude Code runs this before each shell command. In strict mode it takes away the host's secrets.
[ -z "${CLEARDESK_USER_ENV_FILE:-}" ] || . "$CLEARDESK_USER_ENV_FILE"
[ -z "${CLEARDESK_SECRETS:-}" ] || eval "unset $CLEARDESK_SECRETS"
