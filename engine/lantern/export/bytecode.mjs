// Runs bytecode.py under Pyodide, since only that version of Python can write its own bytecode.
import { readFileSync, writeFileSync } from "node:fs";

/** @type {{ loadPyodide: LoadPyodide }} */
const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
// Without the column of each instruction, bytecode packs a good deal smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/tmp/sources.zip", readFileSync("sources.zip"));
pyodide.FS.writeFile("/tmp/core.so", readFileSync("core.so"));
pyodide.runPython(readFileSync("bytecode.py", "utf8"));
for (const name of ["library.zip", "babel.zip"]) writeFileSync(name, pyodide.FS.readFile(`/tmp/${name}`));
