import { posix, win32 } from "node:path";
import { z } from "zod";

export const text = z.string().trim().min(1, "must not be empty");

/** A path inside the project, normalised to forward slashes with no `./` or trailing slash. */
export const projectPath = text
  .overwrite((path) => posix.normalize(path.replaceAll("\\", "/")).replace(/(?<=.)\/$/, ""))
  .refine(
    (path) => !win32.isAbsolute(path) && path !== "." && !/^\.\.(\/|$)/.test(path),
    "must be a relative path inside the project",
  );

export const globs = z.array(text.max(1000));

export const command = z
  .array(z.string(), 'must be a program and its arguments, as in ["npm", "test"]')
  .refine(([program]) => Boolean(program?.trim()), "must start with a program");
