// Runs in the page. Notes when the user acts, and when a picture inside `root` changes.
root => {
  window.stopwatch?.stop();
  const watch = (window.stopwatch = { acted: [], changed: [] });
  const change = () => watch.changed.push(performance.now());
  const ending = new AbortController();
  const options = { capture: true, signal: ending.signal };
  for (const type of ["keydown", "mousedown", "mousemove"]) {
    window.addEventListener(type, event => {
      if (type !== "mousemove" || event.buttons) watch.acted.push(event.timeStamp);
    }, options);
  }
  root.addEventListener("load", change, options); // an image: ours, and interact's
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
    canvas.drawImage = drawImage;
  };
}
