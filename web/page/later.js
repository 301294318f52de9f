// What follows the title: Python modules, skies, and the WebAssembly that the game seldom runs.
// Whatever is wanted before it has arrived is fetched there and then, and its caller waits.
import { download, downloadNow, inflated, install, MissingError, whole } from "./packs.js";

const { loader } = window;
const RETRY_MS = 3000;

export class Later {
  #packs;
  #code;
  #skies;
  #arrived = new Map(); // bytes, or a compiled module, by address

  /** `packs` hold Python modules. `code` gives the address of each split module's second part. */
  constructor({ packs = [], code = {}, skies } = {}) {
    this.#packs = packs;
    this.#code = code;
    this.#skies = skies;
  }

  /** One try for each, all at once. */
  fetchAll() {
    return Promise.all(this.#urls().map((url) => this.#fetch(url)));
  }

  /** One at a time, the likeliest first, and through a lost connection. */
  async keepFetching() {
    for (const url of this.#urls()) {
      while (!(await this.#fetch(url))) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }

  /** The other galaxies'. Until they come, which may be never, the first one's stands in. */
  async fetchSkies(python) {
    try {
      if (this.#skies) install(python.FS, this.#skies.root, await download(this.#skies.url, inflated));
      performance.mark("skies");
    } catch (error) {
      console.warn(error);
    }
  }

  /** So that a second part costs the frame that first needs it as little as can be. */
  async compileAll() {
    for (const url of Object.values(this.#code).filter((url) => this.#arrived.has(url))) {
      const bytes = this.#arrived.get(url);
      if (bytes instanceof ArrayBuffer) this.#arrived.set(url, await WebAssembly.compile(bytes));
    }
  }

  /** Lets Python import the modules in the packs. */
  serveImports(python) {
    const launch = python.pyimport("launch");
    for (const { url, root, modules } of this.#packs) {
      launch.expect_late_modules(modules, () => {
        const content = launch.inflate(new Uint8Array(this.#now(url)));
        install(python.FS, root, content.toJs().buffer);
        content.destroy();
      });
    }
  }

  /** Adds stand-ins for whatever functions a first part lacks. Give `adopt` the instance made with these imports. */
  link(imports) {
    let primary, second;
    const call = (url, slot, values) => {
      second ??= new WebAssembly.Instance(this.#module(url), { primary }); // which puts its functions in the table
      const table = primary.__indirect_function_table ?? imports.env.__indirect_function_table;
      const base = primary.__indirect_function_table ? 0 : Number(imports.env.__table_base);
      return table.get(base + Number(slot))(...values);
    };
    const standIns = (url) => new Proxy({}, { get: (_, slot) => (...values) => call(url, slot, values) });
    const namespaces = Object.entries(this.#code).map(([name, url]) => [name, standIns(url)]);
    return {
      imports: { ...imports, ...Object.fromEntries(namespaces) },
      adopt({ exports }) {
        primary = exports;
        // Emscripten would take what only the second part needs for symbols of the library.
        return { exports: Object.fromEntries(Object.entries(exports).filter(([name]) => !name.startsWith("%"))) };
      },
    };
  }

  #module(url) {
    const code = this.#now(url);
    return code instanceof WebAssembly.Module ? code : new WebAssembly.Module(code);
  }

  #urls() {
    return [...this.#packs.map((pack) => pack.url), ...Object.values(this.#code)];
  }

  /** Resolves to false if it is worth another try. */
  async #fetch(url) {
    try {
      if (!this.#arrived.has(url)) this.#arrived.set(url, await download(url, whole));
      return true;
    } catch (error) {
      console.warn(error);
      return error instanceof MissingError;
    }
  }

  #now(url) {
    try {
      if (!this.#arrived.has(url)) this.#arrived.set(url, downloadNow(url));
    } catch (error) {
      // Said here, since Python and WebAssembly would each report it as a crash of their own.
      const advice = "Its host no longer has a part of it. Retry loads the version that is there now.";
      loader.fail("This version of the game is gone", advice, error.message);
      throw error;
    }
    return this.#arrived.get(url);
  }
}
