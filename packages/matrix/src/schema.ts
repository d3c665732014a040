import { z } from "zod";

const text = z.string().trim().min(1);

const supportSchema = z
  .strictObject({
    status: z.enum(["enforced", "partial", "unsupported", "not-applicable", "guidance-only"]),
    note: text.optional(),
    /** What the user must configure to get the feature. */
    setting: text.optional(),
    /** For an unsupported feature: words of the error with which its scenarios must fail. */
    failure: text.optional(),
  })
  .refine(({ status, note }) => status !== "partial" || note, {
    path: ["note"],
    message: "Partial support needs a note that says what is missing",
  })
  .refine(({ status, failure }) => status === "unsupported" || !failure, {
    path: ["failure"],
    message: "Only an unsupported feature is expected to fail",
  });

const declarationSchema = z.strictObject({
  adapter: text,
  host: z.strictObject({ id: text, name: text, testedVersion: text }),
  features: z.record(text, supportSchema),
});

const catalogueSchema = z.array(z.strictObject({ id: text, group: text, title: text })).min(1);

const receiptSchema = z.strictObject({
  /** The version that ran, by host id. */
  hosts: z.record(text, text),
  results: z.array(
    z.strictObject({
      host: text,
      feature: text,
      scenario: text,
      passed: z.boolean(),
      error: z.string().optional(),
    }),
  ),
});

export type Support = z.infer<typeof supportSchema>;
/** What one adapter claims for one host. */
export type Declaration = z.infer<typeof declarationSchema>;
export type Feature = z.infer<typeof catalogueSchema>[number];
/** What one conformance run observed. */
export type Receipt = z.infer<typeof receiptSchema>;

/** Input that cannot be used. The message names its source and each fault. */
export class InputError extends Error {
  override name = "InputError";
}

function parser<Value>(schema: z.ZodType<Value>, kind: string) {
  return (value: unknown, source = "The input"): Value => {
    const { data, error } = schema.safeParse(value);
    if (error) throw new InputError(`${source} is not a valid ${kind}:\n${z.prettifyError(error)}`);
    return data;
  };
}

export const parseDeclaration = parser(declarationSchema, "declaration");
export const parseCatalogue = parser(catalogueSchema, "feature catalogue");
export const parseReceipt = parser(receiptSchema, "receipt");
