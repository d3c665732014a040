import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { nameOf } from "../../base/files/paths.ts";
import { SourceFiles, statOf } from "../../base/files/source-file.ts";
import { CONFIG_FILE } from "../../config/defaults.ts";
import { readConfigText } from "../../config/load.ts";
import { parseTags, splitLines } from "../../history/tags.ts";
import { problemOf } from "../../workflow/guidance/files/document.ts";
import { MARKER } from "../../workspace/markers/exclusion.ts";
import { guidanceFault, hasMarker, readGuidance } from "../../workspace/markers/marker-file.ts";
import { refusal } from "../../workspace/markers/refusal.ts";
import { blockNames } from "./check-tags.ts";
import { secretsIn } from "./check-upkeep.ts";
import { causeAndFix, type Finding } from "./finding.ts";
import type { Inventory } from "./inventory.ts";

export async function* checkConfig(inventory: Inventory): AsyncGenerator<Finding> {
  const { root, config, configFaults } = inventory;
  const source = () => readConfigText(join(root, CONFIG_FILE));
  const at = (...path: (string | number)[]) => ({
    file: CONFIG_FILE,
    line: lineOf(source(), path),
  });
  for (const fault of configFaults) {
    const [, line, message = fault] = /^[^: ]+:(?:(\d+):\d+:)? (.*)/.exec(fault) ?? [];
    const steps = /^"([^"]+)"/.exec(message)?.[1]?.match(/[^.[\]]+/g);
    const path = steps?.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
    const place = path ? at(...path) : { file: CONFIG_FILE, line: Number(line ?? 1) };
    yield { rule: "config", ...place, ...causeAndFix(message, "Correct that setting.") };
  }
  if (configFaults.length > 0) return;

  yield* await secretsIn({ file: CONFIG_FILE, text: source() });
  const defined = blockNames(inventory);
  for (const [p, phase] of config.phases.entries())
    for (const [b, name] of phase.blocks.entries())
      if (!defined.has(name)) {
        const cause = `The phase "${phase.name}" names the block "${name}", which no file defines.`;
        const fix = `Correct the name, or put its text after <!--BLOCK_ID:${name}-->.`;
        yield {
          rule: "unknown-block",
          ...at("phases", p, "blocks", b),
          cause,
          fix,
          isCertain: !isDefinedElsewhere(name, inventory),
        };
      }
  for (const [m, { directory }] of config.markers.entries())
    if (directory && !hasMarker(join(root, directory))) {
      const cause = `${directory} has no ${MARKER}, so other tools see it as open.`;
      yield {
        rule: "marker-missing",
        ...at("markers", m),
        cause,
        fix: "Run cleardesk markers apply.",
        // A fresh clone has not generated the directory yet.
        isCertain: existsSync(join(root, directory)),
      };
    }
  for (const [f, folder] of config.guidance.folders.entries())
    if (!existsSync(join(root, folder))) {
      const cause = `${folder} does not exist.`;
      yield {
        rule: "missing-folder",
        ...at("guidance", "folders", f),
        cause,
        fix: "Correct or remove it.",
      };
    }
}

/** A host's settings can load any file as instructions, and lint does not read those settings. */
function isDefinedElsewhere(block: string, { root, files, exclusions, pages }: Inventory): boolean {
  const texts = new SourceFiles();
  return files
    .filter((file) => /\.md$/i.test(file) && !pages.some((page) => page.file === file))
    .map((file) => join(root, file))
    .filter((path) => !exclusions.over(path) && (statOf(path)?.size ?? 0) < 2 ** 20)
    .some((path) =>
      parseTags(splitLines(texts.read(path) ?? "")).blocks.some(({ name }) => name === block),
    );
}

/** The line of a setting, or of the nearest one around it that is written. */
function lineOf(source: string, path: (string | number)[]): number {
  const tree = parseTree(source);
  if (!tree) return 1;
  const node = findNodeAtLocation(tree, path);
  return node
    ? splitLines(source.slice(0, node.offset + 1)).length
    : lineOf(source, path.slice(0, -1));
}

export async function* checkMarkers({ root, markers }: Inventory): AsyncGenerator<Finding> {
  for (const directory of await markers.present()) {
    const name = nameOf(directory, root);
    const file = posix.join(name, MARKER);
    const guidance = readGuidance(directory);
    yield* await secretsIn({ file, text: guidance });
    const fault = guidanceFault(directory);
    if (fault) yield problemOf(fault, file);
    const told = refusal({ directory, name, guidance }, { repeat: false, assist: true });
    if (told.endsWith("…") && !told.endsWith(guidance.slice(guidance.lastIndexOf("\n") + 1))) {
      const line = Math.max(1, told.split("\n> ").length - 1);
      const cause =
        "A refusal holds 1,024 bytes, so the model sees this text only as far as this line.";
      yield {
        rule: "marker-cut",
        file,
        line,
        cause,
        fix: "Shorten it, and point to a file outside the directory.",
      };
    }
  }
}
