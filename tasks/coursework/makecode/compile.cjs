// Builds the MakeCode project in the current folder: main.ts becomes main.blocks and built/binary.hex.
const fs = require("node:fs");
const path = require("node:path");

const target = path.dirname(require.resolve("pxt-microbit/package.json"));
// Loading the command line also defines the globals `pxt` and `pxtc`.
const cli = require(require.resolve("pxt-core/built/pxt.js", { paths: [target] }));

// The command line's own `decompile` needs files that the published package leaves out.
async function toBlocks() {
  const files = Object.fromEntries(["pxt.json", "main.ts"].map((name) => [name, fs.readFileSync(name, "utf8")]));
  const options = await pxt.simpleGetCompileOptionsAsync({ ...files, "main.blocks": "" }, { native: false });
  options.ast = true;
  const result = pxtc.decompile(pxtc.getTSProgram(options), options, "main.ts");
  if (!result.success) throw new Error(result.diagnostics.map(pxtc.getDiagnosticString).join(""));
  return result.outfiles["main.blocks"];
}

(async () => {
  fs.writeFileSync("main.blocks", "");
  await cli.mainCli(target, ["install"]);
  // The hex carries its own source. With the blocks in it, it opens as blocks in the editor.
  fs.writeFileSync("main.blocks", await toBlocks());
  await cli.mainCli(target, ["build"]);
})();
