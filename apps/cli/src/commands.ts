import type { Command } from "commander";
import { addAssist } from "./commands/assist.ts";
import { addClean } from "./commands/clean.ts";
import { addDoctor } from "./commands/doctor.ts";
import { addGate } from "./commands/gate.ts";
import { addInit } from "./commands/init.ts";
import { addLint } from "./commands/lint.ts";
import { addMarkers } from "./commands/markers.ts";
import { addReplay } from "./commands/replay.ts";
import { addReport } from "./commands/report.ts";

/**
 * Each entry declares one command's words and options. Its action imports the work on demand, so
 * that `--help` starts quickly.
 */
export const commands: ((program: Command) => void)[] = [
  addInit,
  addDoctor,
  addGate,
  addLint,
  addMarkers,
  addAssist,
  addReplay,
  addReport,
  addClean,
];
