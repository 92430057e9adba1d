import { drawChart } from '../drawing/chart.js';
import { Figure, INK, type Sheet } from '../drawing/figure.js';
import { Glide } from '../drawing/glide.js';
import { Orbit } from '../drawing/orbit.js';
import { boundsOf, drawDot, trace } from '../drawing/shapes.js';
import { formatShort } from '../format.js';
import type { Picture } from './types.js';

type Path = Picture['truth'];

/** Turns a path so that the axis along which the truth spreads least is z, which files do not agree on. */
function layFlat(truth: Path): (path: Path) => Path {
  const { sides } = boundsOf(truth);
  const flattest = sides.indexOf(Math.min(...sides));
  return (path) => path.map((point) => [1, 2, 3].map((axis) => point[(flattest + axis) % 3]));
}

function drawErrors(sheet: Sheet, { stages, iterations }: Picture): void {
  const decades = stages.map(({ error }) => Math.log10(Math.max(1000 * error, 0.01)));
  const low = Math.floor(Math.min(...decades, 0));
  const high = Math.ceil(Math.max(...decades, 1));
  drawChart(sheet, {
    series: [{ name: 'error in mm', colour: INK.cool, values: decades }],
    across: { name: 'iterations', first: 0, last: iterations },
    ticks: Array.from({ length: high - low + 1 }, (_, tick) => formatShort(10 ** (low + tick))),
    heightOf: (decade) => (decade - low) / (high - low),
  });
}

export function trajectoryView(parent: HTMLElement): { show(picture: Picture): void } {
  const paths = new Figure(
    parent,
    "The camera's true path, its drifted path and the estimate",
    'Grey is the true path, orange the drifted start, and blue the estimate. Drag to turn.',
  );
  const errors = new Figure(
    parent,
    'The error by iteration',
    'RMS distance from the truth, after fitting a similarity.',
  );
  const orbit = new Orbit([paths], 42, 15);
  const glide = new Glide(paths, 550);

  return {
    show(picture) {
      const { stages } = picture;
      const [truth, start, latest] = [
        picture.truth,
        stages[0].centres,
        stages[stages.length - 1].centres,
      ].map(layFlat(picture.truth));
      if (stages.length === 1) glide.jumpTo(latest);
      else glide.moveTo(latest);
      const { centre, sides } = boundsOf([...truth, ...start]);
      errors.show((sheet) => drawErrors(sheet, picture));
      paths.show((sheet) => {
        const { pen } = sheet;
        const camera = orbit.camera(sheet, centre, 0.5 * Math.hypot(...sides), 'disc');
        const draw = (path: Path, strokeStyle: string, lineWidth: number): void => {
          Object.assign(pen, { strokeStyle, lineWidth });
          trace(pen, camera, path);
          pen.stroke();
        };
        const estimate = glide.now();
        draw(truth, '#3a465a', truth.length > 100 ? 6 : 12);
        draw(start, INK.warm, 1.25);
        draw(estimate, INK.cool, 2);
        pen.fillStyle = INK.cool;
        for (const point of estimate) drawDot(pen, camera.project(point), truth.length > 100 ? 1.5 : 3.5);
      });
    },
  };
}
