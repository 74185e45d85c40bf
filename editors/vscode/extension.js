// Starts `lantern lsp`, which works out by itself which YAML files belong to an adventure.

const { execFile } = require("node:child_process");
const { existsSync } = require("node:fs");
const { homedir } = require("node:os");
const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const YAML = { scheme: "file", language: "yaml" };
const INSTALL = 'In your copy of Lantern\'s repository, run: pipx install --force ".[author]"';
/** Never the story's folder, whose files could sway what a launcher runs. */
const OPTIONS = { cwd: homedir() };
const MILLISECONDS_TO_START = 60_000;

/** @type {vscode.LogOutputChannel} */
let log;
/** @type {LanguageClient | undefined} */
let client;
/** Why there is no server, until an author has been told. */
let complaint = "";
/** Starts and stops take turns. */
let turn = Promise.resolve();

/**
 * Only ever a full path, since Windows would look for a bare name in the working directory first.
 * @param {string} setting
 */
function findProgram(setting) {
  const name = setting.replace(/^"(.*)"$/, "$1").replace(/^~(?=[\\/])/, homedir) || "lantern";
  const file = process.platform === "win32" && !path.extname(name) ? `${name}.exe` : name;
  const folders = [...(process.env.PATH ?? "").split(path.delimiter), path.join(homedir(), ".local", "bin")];
  const places = file === path.basename(file) ? folders.map((folder) => path.join(folder, file)) : [file];
  return places.find((place) => path.isAbsolute(place) && existsSync(place));
}

/**
 * A sound server leaves quietly when its input ends. The client would report any other with a pile of messages.
 * @param {string} program
 * @returns {Promise<Error | null>}
 */
function tryOut(program) {
  return new Promise((resolve) => {
    execFile(program, ["lsp"], { ...OPTIONS, timeout: MILLISECONDS_TO_START }, resolve).stdin?.end();
  });
}

async function start() {
  complaint = "";
  const setting = (vscode.workspace.getConfiguration("lantern").get("path") ?? "").toString().trim();
  const command = findProgram(setting);
  if (!command) {
    complaint = setting
      ? `Lantern is not at ${setting}. Give its full path in the setting lantern.path, or leave that empty.`
      : `Lantern was not found, so your adventure is not being checked. ${INSTALL}`;
    log.error(complaint);
    return;
  }
  const failure = await tryOut(command).catch((error) => error);
  if (failure) {
    complaint = `${command} could not check your adventure. It may be old, or lack its editor extra. ${INSTALL}`;
    log.error(failure.message);
    return;
  }
  const server = { command, args: ["lsp"], options: OPTIONS };
  client = new LanguageClient("lantern", "Lantern", server, { documentSelector: [YAML], outputChannel: log });
  await client.start();
}

async function stop() {
  const leaving = client;
  client = undefined;
  await leaving?.dispose().catch((error) => log.warn(error.message));
}

function restart() {
  turn = turn
    .then(stop)
    .then(start)
    .catch((error) => log.error(error))
    .then(() => void complain());
}

/**
 * A guess, for when there is no server to ask.
 * @param {vscode.TextDocument} document
 */
function looksLikeStory(document) {
  if (!vscode.languages.match(YAML, document)) return false;
  for (let at = document.fileName; at !== path.dirname(at); at = path.dirname(at)) {
    if (["adventure.yaml", "adventure.yml"].some((name) => existsSync(path.join(at, "..", name)))) return true;
  }
  return [/^format *:/m, /^start *:/m].every((key) => key.test(document.getText()));
}

async function complain() {
  if (!complaint || !vscode.workspace.textDocuments.some(looksLikeStory)) return;
  const answer = vscode.window.showErrorMessage(complaint, "Try again", "Say where it is");
  complaint = "";
  if ((await answer) === "Try again") restart();
  else if (await answer) await vscode.commands.executeCommand("workbench.action.openSettings", "lantern.path");
}

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  log = vscode.window.createOutputChannel("Lantern", { log: true });
  context.subscriptions.push(
    log,
    vscode.workspace.onDidOpenTextDocument(complain),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("lantern.path") && restart()),
  );
  restart();
};

exports.deactivate = () => turn.then(stop);
