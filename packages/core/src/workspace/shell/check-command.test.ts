import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createProject } from "@cleardesk/harness";
import * as fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { folder } from "../../../test/folder.ts";
import { Markers } from "../markers/markers.ts";
import { checkCommand, writtenPaths } from "./check-command.ts";

const project = createProject({
  "pkg/generated/.agent-no-read.md": "",
  "pkg/generated/order.ts": "",
  "pkg/src/app.ts": "",
});
afterAll(project.remove);
const cwd = join(project.directory, "pkg");
symlinkSync(join(cwd, "generated"), join(cwd, "alias"), "junction");
const exclusions = new Markers(project.directory).view();
const lines = (text: string) => text.trim().split("\n");

test.each(
  lines(String.raw`
cat generated/order.ts
/bin/cat ./src/../generated/order.ts | head -5
cat "gener"'ated'/or\der.ts
cat alias/order.ts
grep -E "a|b" generated/order.ts
cat gen*/*.ts
cat */order.ts
cat {src,generated}/order.ts
head -n 5 "$PWD/generated/order.ts"
echo "$(cat generated/order.ts)"
diff <(sort generated/order.ts) src/app.ts
while read l; do echo $l; done < generated/order.ts
(cd generated && ls)
cd src; cat ../generated/order.ts
cd src && cd - && ls generated
bash -lc 'cd generated; cat order.ts'
D=generated; cat $D/order.ts
for f in generated/*; do cat "$f"; done
cat generated/$UNSET
sudo env A=1 timeout 5 cat generated/order.ts
grep -rn -A 3 total generated
grep -e total generated/order.ts
rg --files generated
sed -n 1,5p generated/order.ts
awk -F , '{print}' generated/order.ts
find generated -name '*.ts'
git show HEAD~1:pkg/generated/order.ts
git show HEAD:./generated/order.ts
git -C generated diff .
git log -p -- generated
git blame generated/order.ts
cp generated/order.ts /tmp/x
cp -r . /tmp/x
cp src/app.ts generated/
mv generated elsewhere
mv ../pkg ../other
rm -rf *
rm generated/.agent-no-read.md
git rm -r generated
echo x >> generated/order.ts
echo x | tee generated/new.ts
sed -i 's/a/b/' generated/order.ts
`),
)("refuses %s", async (command) => {
  expect((await checkCommand(command, cwd, exclusions))?.name).toBe("pkg/generated");
});

test.each(
  lines(`
npm run build && tsc -p generated
protoc --ts_out=generated api.proto
node generated/order.ts 2>&1 > /dev/null
cd generated && make
(cd generated && make); ls
git add generated && git status generated
git commit -m "cat generated/order.ts"
git log --oneline -- generated
git diff --exit-code --quiet generated
git diff -- . ':!generated'
git rm -r --cached generated
echo generated/order.ts
grep -rn generated src
grep -r --exclude-dir=generated total .
grep -r --exclude-dir generated total .
grep -r total *
rg -g '!generated' generated
find . -path ./generated -prune -o -print
tree -I generated
sed 's/generated/x/' src/app.ts
ls -R
ls -d generated
mkdir -p generated
cat src/generated/order.ts generated.md 'gen*/order.ts'
cp src/app.ts .
mv src/app.ts ..
rm -rf src "$UNSET" "$UNSET/generated"
cat "unclosed
`),
)("allows %s", async (command) => {
  expect(await checkCommand(command, cwd, exclusions)).toBeUndefined();
});

test("a here-document is text, but for its substitutions", async () => {
  const script = (quote: string) =>
    `cat > a.sh <<${quote}END${quote}\n$(cat generated/order.ts)\nEND`;
  expect(await checkCommand(script("'"), cwd, exclusions)).toBeUndefined();
  expect(await checkCommand(script(""), cwd, exclusions)).toBeDefined();
});

test("writtenPaths gives what is written, moved or deleted", () => {
  const command = "cat a > b 2>&1; cd src && cp c .. && mv d e; rm -f -- -g; sed -i s/x/y/ h";
  const names = ["b", "c", "src/d", "src/e", "src/-g", "src/h"];
  expect(writtenPaths(command, cwd)).toEqual(names.map((name) => join(cwd, name)));
});

test("what comes before nesting too deep to read is still checked", async () => {
  const command = `cat generated/order.ts; echo ${"$(".repeat(5000)}`;
  expect(await checkCommand(command, cwd, exclusions)).toBeDefined();
});

test("no text makes it throw", async () => {
  const piece = fc.constantFrom(
    ..."cat rm cd git $( ) ` \" ' * [ { , } < > | ; \\ / .. a= @( \0".split(" "),
    " ",
  );
  const command = fc
    .array(piece, { maxLength: 25, size: "max" })
    .map((all) => all.join("").replaceAll("/", "a/"));
  const property = fc.asyncProperty(command, async (text) => {
    expect([undefined, "pkg/generated"]).toContain(
      (await checkCommand(text, cwd, exclusions))?.name,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  ["cat ../sdk/*", true],
  ["grep -r x ..", true],
  ["grep -r x ../*", true],
  ["cd .. && grep -rn x", true],
  ["find .. -name '*.ts'", true],
  ["ls -laR ..", true],
  ["git -C .. diff HEAD", true],
  ["cp -r .. /tmp/copy", true],
  ["ls -ltr ..", false],
  ["grep x ..", false],
  ["grep -r x . ../web; rm -rf ../web", false],
])("beside a marked directory that no walk lists, %s is refused: %s", async (command, refused) => {
  const { root, view } = folder({ "../sdk/.agent-no-read.md": "", "../sdk/a": "", "../web/a": "" });
  expect((await checkCommand(command, root, view()))?.name).toBe(refused ? "../sdk" : undefined);
});

test("a search passes through a marked sibling that the screen is told of", async () => {
  const { root, view, write } = folder({ "../sdk/.agent-no-read.md": "" });
  const held = [await checkCommand("rg x ..", root, view())];
  expect(await checkCommand("rg x ..", root, view({ held }))).toBeUndefined();
  write({ "../.git/HEAD": "" });
  expect(await checkCommand("rg x ..", root, view())).toBeUndefined();
});

test("with no marker nothing is refused, and only what is removed is walked", async () => {
  const { root, at, view } = folder({ "src/a.ts": "", "dist/a.js": "" });
  const live = view();
  const [all, below] = [vi.spyOn(live, "all"), vi.spyOn(live, "below")];
  const command = "grep -r x . *; git diff; cp src/a.ts b; rm -rf dist missing";
  expect(await checkCommand(command, root, live)).toBeUndefined();
  expect([all.mock.calls, below.mock.calls]).toEqual([[], [[at("dist")]]]);
});
