import { dirname } from "node:path";
import { Catalog } from "../../packages/assist/src/catalog/catalog.ts";
import { isPublic, isType } from "../../packages/assist/src/catalog/entry.ts";
import { labelOf } from "../../packages/assist/src/catalog/find.ts";
import { membersOf } from "../../packages/assist/src/catalog/members.ts";
import { LibraryIndex } from "../../packages/assist/src/store/library-index.ts";
import type { Library } from "../../packages/assist/src/store/source-files.ts";
import { sourceFiles } from "../../packages/assist/src/store/source-files.ts";
import { stampedFiles } from "../../packages/core/src/base/files/walk.ts";

/** What answers are written from, for benchmarks that must enumerate a library. */
export async function catalogOf(
  library: Library,
  cacheDirectory: string,
  root = dirname(library.directory),
): Promise<Catalog> {
  const indexed = await new LibraryIndex(library.directory, cacheDirectory).refresh(
    library,
    sourceFiles(library, stampedFiles),
  );
  return new Catalog(root, [indexed]);
}

export const publicMembers = (catalog: Catalog) =>
  catalog.topLevel
    .filter((entry) => isPublic(entry) && isType(entry))
    .flatMap((type) => {
      const label = labelOf(catalog, type);
      const names = membersOf(catalog, type).all.map(({ entry }) => entry.name);
      return [...new Set(names)]
        .filter((name) => /^\w+$/.test(name))
        .map((member) => ({ label, type: type.name, member }));
    });
