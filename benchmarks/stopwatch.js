// Runs in the page. Notes when the user acts, and when a picture inside `root` changes.
root => {
  window.stopwatch?.stop();
  const watch = (window.stopwatch = { acted: [], changed: [], reported: [] });
  const change = () => watch.changed.push(performance.now());
  const ending = new AbortController();
  const options = { capture: true, signal: ending.signal };
  for (const type of ["keydown", "mousedown", "mousemove"]) {
    window.addEventListener(type, event => {
      if (type !== "mousemove" || event.buttons) watch.acted.push(event.timeStamp);
    }, options);
  }
  // An image: ours, or interact's. The sharp one that we send after a rest does not count.
  root.addEventListener("load", event => event.target.naturalWidth !== 1800 && change(), options);
  const words = new MutationObserver(() => watch.reported.push(performance.now()));
  for (const report of root.querySelectorAll(".gd-report")) {
    words.observe(report, { subtree: true, childList: true });
  }
  const curves = new MutationObserver(change); // SVG: bqplot and plotly
  curves.observe(root, { subtree: true, attributeFilter: ["d"] });
  const canvas = CanvasRenderingContext2D.prototype, drawImage = canvas.drawImage; // ipympl
  canvas.drawImage = function (...parts) {
    drawImage.apply(this, parts);
    if (root.contains(this.canvas)) change();
  };
  watch.stop = () => {
    ending.abort();
    curves.disconnect();
    words.disconnect();
    canvas.drawImage = drawImage;
  };
}
