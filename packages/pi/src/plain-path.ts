/**
 * A spelling that Pi's tools open as it stands, so that the path checked is the path used. Pi 1.4.0
 * to 1.9.1 drop a leading `@`, and on Windows Pi takes `/c/` and its like for a drive.
 */
export function plainPath(path: string, platform: string = process.platform): string {
  if (path.startsWith("@")) return `./${path}`;
  if (platform !== "win32" || path.includes("\\")) return path;
  return path.replace(/^\/(?:mnt\/|cygdrive\/)?([a-z])(?:\/|$)/i, "$1:/");
}
