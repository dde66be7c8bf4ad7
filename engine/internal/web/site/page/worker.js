
// This follows Go's own loader. It starts the program, which then takes the worker's messages.
self.onmessage = async (message) => {
  try {
    const go = new Go();
    const {instance} = await WebAssembly.instantiate(message.data, go.importObject);
    await go.run(instance);
    self.postMessage({sort: "stopped", words: "the program has ended"});
  } catch (error) {
    self.postMessage({sort: "stopped", words: String(error)});
  }
};
