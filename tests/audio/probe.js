// Listens to what the page plays, under a phone's rule: sound starts only inside a gesture.

window.probe = { contexts: [], started: [], denied: false, loudest: 0, level: () => 0 };
Object.defineProperty(navigator, "userActivation", { value: undefined }); // Playwright's own calls would count

window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  start(when) {
    probe.started.push(this);
    super.start(when);
  }
};

window.AudioContext = class extends AudioContext {
  #analyser = new AnalyserNode(this, { fftSize: 32768 }); // it meters the mean of the two ears

  constructor() {
    super();
    super.suspend();
    this.#analyser.connect(super.destination);
    probe.contexts.push(this);
    probe.level = () => this.#peak(2048);
    setInterval(() => (probe.loudest = Math.max(probe.loudest, this.#peak(32768))), 100);
  }

  get destination() {
    return this.#analyser;
  }

  resume() {
    if (probe.denied) return Promise.reject(new DOMException("Sound is denied", "NotAllowedError"));
    const inGesture = ["pointerup", "touchend", "click", "keydown"].includes(window.event?.type);
    return inGesture ? super.resume() : new Promise(() => {});
  }

  #peak(count) {
    const samples = new Float32Array(this.#analyser.fftSize);
    this.#analyser.getFloatTimeDomainData(samples);
    return samples.subarray(-count).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  }
};
