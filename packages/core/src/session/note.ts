/** Text that Cleardesk adds to the newest message, where it leaves the provider's cache standing. */
export interface Note {
  /** A note is sent again only under a new id, or after a receipt has filed it. */
  readonly id: string;
  readonly text: string;
  /** Not to be sent again after a receipt. */
  readonly once?: boolean;
  /** The file that it quotes. The note goes if that becomes excluded. */
  readonly path?: string | undefined;
}
