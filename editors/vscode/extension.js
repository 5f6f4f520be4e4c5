// Finds casewright, starts its language server, and opens its studio.

const { statSync } = require("node:fs");
const { homedir } = require("node:os");
const { delimiter, isAbsolute, join, resolve } = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

// A case's other files are here so that the server sees what is unsaved in them.
const FILES = [{ scheme: "file", pattern: "**/*.{yaml,yml,json,csv,tsv,lock,po}" }];
const IS_WINDOWS = process.platform === "win32";

/** @type {LanguageClient | undefined} */
let client;

const settings = () => vscode.workspace.getConfiguration("casewright");

/** @param {string} path */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The paths at which the program may be, the likeliest first. */
function candidates() {
  const folders = (vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath);
  const chosen = settings().get("path", "").trim();
  if (chosen) return [resolve(folders[0] ?? homedir(), chosen.replace(/^~(?=[/\\])/, homedir))];
  return [
    ...folders.map((folder) => join(folder, ".venv", IS_WINDOWS ? "Scripts" : "bin")),
    ...(process.env.PATH ?? "").split(delimiter).filter(isAbsolute),
    // Where uv and pipx put it. An editor that was started from the desktop may lack it on its PATH.
    join(homedir(), ".local", "bin"),
  ].map((folder) => join(folder, IS_WINDOWS ? "casewright.exe" : "casewright"));
}

/** Undefined, after saying so, if it is not there. */
function findProgram() {
  const found = candidates().find(isFile);
  if (!found) {
    vscode.window
      .showErrorMessage("The casewright program was not found. Install it, or say where it is.", "Open Settings")
      .then((choice) => choice && vscode.commands.executeCommand("workbench.action.openSettings", "casewright.path"));
  }
  return found;
}

async function restart() {
  await deactivate();
  const command = findProgram();
  if (!command) return;
  const args = ["lsp", ...settings().get("arguments", [])];
  client = new LanguageClient("casewright", { command, args }, { documentSelector: FILES });
  await client.start();
}

/** With the case of the file in view, or else on its start page. In a terminal it opens the browser by itself. */
async function openStudio() {
  const shellPath = findProgram();
  if (!shellPath) return;
  const uri = vscode.window.activeTextEditor?.document.uri.toString();
  /** @type {string | null | undefined} */
  const main = uri && client?.isRunning() ? await vscode.commands.executeCommand("casewright.mainFile", uri) : null;
  const shellArgs = main ? ["studio", main] : ["studio"];
  vscode.window.createTerminal({ name: "casewright studio", shellPath, shellArgs, isTransient: true }).show(true);
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  // Restarts take turns, or two servers would run. The client has shown any failure to start.
  let starting = Promise.resolve();
  const start = () => (starting = starting.then(restart).catch(console.error));
  context.subscriptions.push(
    vscode.commands.registerCommand("casewright.studio", () => starting.then(openStudio)),
    vscode.commands.registerCommand("casewright.restart", start),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("casewright") && start()),
  );
  return start();
}

async function deactivate() {
  const old = client;
  client = undefined;
  if (old?.isRunning()) await old.dispose();
}

module.exports = { activate, deactivate };
