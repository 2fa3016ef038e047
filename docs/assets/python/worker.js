// Python, off the page's thread. The first message brings the downloaded files; each later one is
// a job, which names a Python module of this folder and the argument of its `main`.

let pyodide;

async function boot(files) {
  const file = (name) => files.get([...files.keys()].find((path) => path.endsWith(name)));
  const load = (name) =>
    import(URL.createObjectURL(new Blob([file(name)], { type: "text/javascript" })));
  // Pyodide fetches its own parts, and waits for ever if one fails. Hand it those we already have.
  globalThis.fetch = (url) => {
    const name = String(url).split("/").pop();
    const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return Promise.resolve(new Response(file(name), { headers }));
  };
  const { loadPyodide } = await load("pyodide.mjs");
  pyodide = await loadPyodide({
    indexURL: new URL("../pyodide/", import.meta.url).href,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
  });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [path, blob] of files) {
    if (path.endsWith(".whl")) {
      pyodide.unpackArchive(await blob.arrayBuffer(), "zip", { extractDir });
    } else if (path.endsWith(".py")) {
      pyodide.FS.writeFile(`${extractDir}/${path.split("/").pop()}`, await blob.text());
    }
  }
  pyodide.pyimport("run_block");
}

function work({ module, argument }) {
  const emit = (event) => postMessage(event.toJs({ dict_converter: Object.fromEntries }));
  pyodide.pyimport(module).main(argument, emit);
}

onmessage = async ({ data }) => {
  try {
    await (data.files ? boot(data.files) : work(data));
    postMessage({ kind: "done" });
  } catch (error) {
    postMessage({ kind: "crashed", text: String(error) });
  }
};
