import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { listReadable, loadParser, MARKER, readConfigText } from "@cleardesk/core/config";

const { parseJsonc } = await loadParser();

/** Dependencies, build output, and folders whose packages are not the project's own work. */
const PASSED_OVER =
  /^(\..*|node_modules|vendor|third[-_]party|venv|dist|build|target|(test)?_*(fixtures?|data)_*|examples?|samples?|templates?|docs?|tests?)$/;

/** A directory of the project in which commands are looked for. */
export class Folder {
  readonly root: string;
  /** From the root, with forward slashes. Empty for the root itself. */
  readonly directory: string;

  constructor(root: string, directory = "") {
    this.root = root;
    this.directory = directory;
  }

  path = (name = ""): string => join(this.root, this.directory, name);
  has = (...names: string[]): boolean => names.some((name) => existsSync(this.path(name)));
  names = (): string[] => listReadable(this.path()).map(({ name }) => name);
  /** Empty if there is no such file. */
  read = (name: string): string => readConfigText(this.path(name), { allowBadBytes: true });
  /** Empty if there is no such file, or it holds no object. */
  json = (name: string): object => ({ ...Object(parseJsonc(this.read(name), this.path(name))) });
  /** A program in this folder, as a task names it. Tasks run in the root. */
  program = (name: string): string => posix.join(this.directory, name);
  /** The option with which a tool that starts in the root works here. */
  option = (name: string): string[] => (this.directory ? [name, this.directory] : []);

  /** The directories in this one where the project may keep a part of itself. */
  children = (): Folder[] =>
    listReadable(this.path())
      .filter(({ kind, name }) => kind === "directory" && !PASSED_OVER.test(name))
      .map(({ name }) => new Folder(this.root, this.program(name)))
      .filter((folder) => !folder.has(MARKER));
}
