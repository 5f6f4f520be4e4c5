// Bundles the studio's libraries into one committed file, beside their licences, so that users need no Node.
// With --check it writes nothing, and fails if either file is stale.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const FOLDER = "src/casewright/studio/static/vendor";

const { outputFiles, metafile } = await build({
  entryPoints: [`${FOLDER}/entry.js`],
  bundle: true,
  minify: true,
  format: "esm",
  legalComments: "none",
  banner: { js: "// Made by `npm run bundle` from entry.js. NOTICES.txt has the licences." },
  metafile: true,
  write: false,
});

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim();
  return `${"=".repeat(80)}\n${name} ${version} (${license})\n\n${text}\n`;
}

const packages = Object.keys(metafile.inputs).flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
const notices = [...new Set(packages)].map(notice).sort();
const files = {
  "bundle.js": outputFiles[0].text,
  "NOTICES.txt": ["bundle.js holds these libraries.\n", ...notices].join("\n"),
};

for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) writeFileSync(`${FOLDER}/${name}`, text);
  else if (readFileSync(`${FOLDER}/${name}`, "utf8") !== text) {
    console.error(`${FOLDER}/${name} is stale. Run: npm run bundle`);
    process.exitCode = 1;
  }
}
