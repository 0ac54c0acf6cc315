// Starts `dclint lsp` for Dungeon Craft's text databases, and for no other text.
const { execFile } = require("node:child_process");
const { existsSync } = require("node:fs");
const path = require("node:path");
const { promisify } = require("node:util");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const LANGUAGE = "dungeoncraft";
const DATABASE_LINE =
  /^\W*\/\/ *(class|baseclass|race|ability|item|spell|monster|special abilities) database file|^\\\(BEGIN\)/im;

const judged = new WeakSet();
let client;
let starting;

// File names are only a guess: `classes.txt` may be a timetable, and a database may have any name.
// A file is judged once while it is open, so that a language which the user picks afterwards stays.
function languageFor(document) {
  const isCandidate =
    [LANGUAGE, "plaintext"].includes(document.languageId) && /\.txt$/i.test(document.fileName);
  if (!isCandidate || judged.has(document)) {
    return document.languageId;
  }
  judged.add(document);
  const start = document.getText(new vscode.Range(0, 0, 200, 0));
  if (start.trim() === "") {
    return document.languageId;
  }
  return DATABASE_LINE.test(start) ? LANGUAGE : "plaintext";
}

async function askForProgram(command, error) {
  const problem =
    error.code === "ENOENT"
      ? `The dclint program was not found (looked for "${command}")`
      : `The dclint program "${command}" would not start (${error.message.trim()})`;
  const choice = await vscode.window.showErrorMessage(
    `${problem}, so your databases are not being checked. Unpack dclint, then show where it is.`,
    "Find dclint...",
  );
  const picked = choice && (await vscode.window.showOpenDialog({ title: "Where is dclint.exe?" }));
  if (picked) {
    await vscode.workspace.getConfiguration("dclint").update("path", picked[0].fsPath, true);
  }
}

function program() {
  // Explorer's "Copy as path" puts quotes around a path.
  const setting = vscode.workspace.getConfiguration("dclint").get("path");
  const carried = path.join(__dirname, "bin", process.platform === "win32" ? "dclint.exe" : "dclint");
  return setting.trim().replace(/^"(.*)"$/, "$1") || (existsSync(carried) ? carried : "dclint");
}

async function start() {
  const command = program();
  // Windows looks for a program in the current folder first, which must not be a downloaded design.
  const options = { cwd: __dirname };
  try {
    await promisify(execFile)(command, ["--version"], { ...options, timeout: 30_000 });
  } catch (error) {
    askForProgram(command, error);
    return;
  }
  client = new LanguageClient(
    "dclint",
    { command, args: ["lsp"], options },
    { documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: LANGUAGE })) },
  );
  // The client has told the user of a failure, and a restart must remain possible.
  await client.start().catch(() => (client = undefined));
}

async function stop() {
  if (client?.isRunning()) {
    await client.dispose();
  }
  client = undefined;
}

function restart() {
  starting = Promise.resolve(starting).then(stop).then(start);
  return starting;
}

function welcome(document) {
  const language = languageFor(document);
  if (language !== document.languageId) {
    vscode.languages.setTextDocumentLanguage(document, language);
  }
  if (language === LANGUAGE) {
    starting ??= start();
  }
}

// The manifest names files that no folder but a design's has.
function hasOpenDesign(manifest) {
  const signs = manifest.activationEvents.flatMap((event) => event.split("workspaceContains:")[1] ?? []);
  return vscode.workspace.workspaceFolders?.some((folder) =>
    signs.some((sign) => existsSync(path.join(folder.uri.fsPath, sign))),
  );
}

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(welcome),
    vscode.commands.registerCommand("dclint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (starting && change.affectsConfiguration("dclint.path")) {
        restart();
      }
    }),
  );
  vscode.workspace.textDocuments.forEach(welcome);
  if (hasOpenDesign(context.extension.packageJSON)) {
    starting ??= start();
  }
};

exports.deactivate = stop;
