import { extname } from "node:path";
import type { Language } from "../outline/language.ts";
import { csharp } from "./csharp.ts";
import { dart } from "./dart.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { kotlin } from "./kotlin.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";
import { swift } from "./swift.ts";
import { typescript } from "./typescript.ts";

export const LANGUAGES: readonly Language[] = [
  typescript,
  java,
  rust,
  go,
  python,
  csharp,
  swift,
  kotlin,
  dart,
];

const byExtension = new Map(
  LANGUAGES.flatMap((language) => Object.keys(language.grammars).map((key) => [key, language])),
);

export const languageOf = (file: string): Language | undefined => byExtension.get(extname(file));
