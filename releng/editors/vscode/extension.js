const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("mapwright").get("command");
  client = new LanguageClient(
    "mapwright",
    "Mapwright",
    { command, args: ["lsp"] },
    { documentSelector: [{ scheme: "file", language: "mapwright" }] },
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
