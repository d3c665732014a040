import { expect, test } from "vitest";
import { project } from "../fixtures/project.js";

test.each([
  [
    "a.ts",
    'export function f(a = -1.5, b = true, c: T | null = null, d = Status.Open, e: string = "x", g: T = make("x")) {}',
    "function f(a = -1.5, b = true, c: T | null = null, d = Status.Open, e?: string, g?: T)",
  ],
  ["a.ts", 'export function f(a: string = "x", b: T) {}', 'function f(a: string = "…", b: T)'],
  [
    "a.ts",
    "export const f = async <T,>(a: T): Promise<T> => a;",
    "async function f<T,>(a: T): Promise<T>",
  ],
  ["a.ts", "export const f = a => a;", "function f(a)"],
  [
    "a.ts",
    "export function f(a: {\n b: 1 // x\n c?: { d: 2 }\n}) {}",
    "function f(a: { b: 1; c?: { d: 2 } })",
  ],
  ["a.ts", "export type f<T> = { [K in keyof T]: 1 }", "type f<T> = { [K in keyof T]: 1 }"],
  ["a.ts", "export const f = 4242;", "const f"],
  ["a.ts", 'export const f = new Client("x");', "const f = new Client(/* … */)"],
  [
    "a.py",
    'def f(a=1, b: bool = False, c=None, d=shop.Status.OPEN, e="x", g=make("x"), h=_KEY, i=1 + j): pass',
    "def f(a=1, b: bool = False, c=None, d=shop.Status.OPEN, e=..., g=..., h=..., i=...)",
  ],
  ["a.py", "f = 4242", "f = withheld"],
  ["a.py", "class f(TypedDict, total=False): pass", "class f(TypedDict, total=False)"],
  [
    "a.go",
    "package a\nfunc F(a struct {\n B int\n c int\n D int\n}) {}",
    "func F(a struct { B int; D int })",
  ],
  ["a.go", "package a\nconst F = 4242", "const F = withheld"],
  ["a.rs", "pub const F: u32 = 4242;", "pub const F: u32 = withheld"],
  [
    "a.cs",
    "public delegate void F(int a = 2, Status b = Status.Open, T c = default, string d = Key);",
    "public delegate void F(int a = 2, Status b = Status.Open, T c = default, string d = withheld)",
  ],
  [
    "a.swift",
    "public func f(a: Int = 2, b: Status = .open, c: T? = nil, d: T = make()) {}",
    "public func f(a: Int = 2, b: Status = .open, c: T? = nil, d: T = withheld)",
  ],
  ["a.kt", "fun f() = 4242", "fun f() = withheld"],
  [
    "a.kt",
    'fun f(a: Long = 2L, b: List<T> = emptyList(), c: T = Key.of("x"), d: () -> Unit = { go() }) {}',
    "fun f(a: Long = 2L, b: List<T> = emptyList(), c: T = withheld, d: () -> Unit = withheld)",
  ],
  [
    "a.dart",
    "void f({List<T> a = const [], T b = const Key.of('x'), Set<T> c = const {1}, bool d = true}) {}",
    "void f({List<T> a = const [], T b = withheld, Set<T> c = withheld, bool d = true})",
  ],
])("%s: %s", async (file, source, signature) => {
  expect((await project({ [file]: source }).ask("f")).split("\n")).toContain(signature);
});

test("shows a field's default, and never a constant or a body", async () => {
  const { ask } = project({
    "a.ts":
      "export class A { retries = 3; static pin = 4242; private f = () => 1 }\nexport enum B { C = 4242 }",
    "b.cs":
      "public class D { public int Size { get; set; } = 3; public int Pin => 4242; public const int Max = 4242; }",
  });
  const answers = (await Promise.all(["A", "B", "D"].map((name) => ask(name)))).join("\n");
  expect(answers).toContain("retries = 3\n  static pin\nSignatures");
  expect(answers).toContain("public int Size { get; set; } = 3\n  public int Pin { get; }");
  expect(answers).not.toContain("4242");
});

test("a model's field has a default exactly if it is optional, and keeps its description", async () => {
  const { ask } = project({
    "models.py": `class Order(BaseModel):
    a: int = Field(..., description="In cents.", ge=0)
    b: str = Field(description=("Who " "pays."), examples=["HIDDEN"])
    c: int = ...
    d: Annotated[int, Field(description="How many.", title="HIDDEN")]
    e: Optional[int] = Field(None, description="If any.")
    f: str = pydantic.Field(default="HIDDEN")
    g: list[int] = Field(default_factory=list)
    h: Status = Field(default_factory=lambda: "HIDDEN")
    i: Status = Status.open
    """Where it stands."""
    created_at: date = Field(alias="createdAt")
    j: int = field(default=2, metadata={"HIDDEN": 1})
    k: int = Field(alias="HIDDEN")
`,
  });
  expect(await ask("Order")).toContain(`Fields:
  a: int
    In cents.
  b: str
    Who pays.
  c: int
  d: Annotated[int, Field(...)]
    How many.
  e: Optional[int] = None
    If any.
  f: str = "…"
  g: list[int] = []
  h: Status = withheld
  i: Status = Status.open
    Where it stands.
  created_at: date
    Alias: createdAt.
  j: int = 2
  k: int
    Alias: "…".
`);
});
