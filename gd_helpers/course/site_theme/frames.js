// Each slider picks one of its explorer's frames. None is fetched until the slider is touched.
for (const explorer of document.querySelectorAll(".gd-frames")) {
  const frames = JSON.parse(explorer.dataset.frames);
  const slider = explorer.querySelector("input");
  const readout = explorer.querySelector("output");
  readout.style.width = `${Math.max(...frames.map((frame) => frame.text.length))}ch`;
  slider.ariaValueText = readout.value;

  slider.addEventListener("input", () => {
    const { src, text, report } = frames[slider.value];
    for (const picture of explorer.querySelectorAll("img")) picture.src = src;
    explorer.querySelector(".gd-report").innerHTML = report;
    readout.value = slider.ariaValueText = text;

    const neighbours = frames.slice(Math.max(slider.value - 5, 0), Number(slider.value) + 6);
    for (const frame of neighbours) frame.ahead ??= Object.assign(new Image(), { src: frame.src });
  });
}
