import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { Chart, type ChartItem, registerables } from 'chart.js';
import { frameAt, modulusAlong, type Stiffness } from './directions.js';
import { formatNumber } from './report.js';

Chart.register(...registerables);

/** Young's modulus at every degree round a plane, clockwise from the axis that points up. */
export interface Section {
  right: string;
  up: string;
  moduli: number[];
}

export function sectionsOf(stiffness: Stiffness): Section[] {
  const round = (frame: (degrees: number) => ReturnType<typeof frameAt>): number[] =>
    Array.from({ length: 360 }, (_, degrees) => modulusAlong(stiffness, frame(degrees)));
  return [
    { right: 'x', up: 'y', moduli: round((degrees) => frameAt(90, 90 - degrees)) },
    { right: 'x', up: 'z', moduli: round((degrees) => frameAt(degrees, 0)) },
    { right: 'y', up: 'z', moduli: round((degrees) => frameAt(degrees, 90)) },
  ];
}

/** A polar plot whose radius reaches at least `largest`, so that all sections share one scale. */
export function drawSection({ right, up, moduli }: Section, largest: number, side: number): Canvas {
  const canvas = createCanvas(side, side);
  const labels = moduli.map((_, degrees) => [up, right, `-${up}`, `-${right}`][degrees / 90] ?? '');
  const [low, high] = [Math.min(...moduli), Math.max(...moduli)].map((modulus) => formatNumber(modulus, 4));
  new Chart(canvas as unknown as ChartItem, {
    type: 'radar',
    data: {
      labels,
      datasets: [
        {
          data: moduli,
          pointRadius: 0,
          borderWidth: 2,
          borderColor: '#1565c0',
          backgroundColor: '#1565c020',
        },
      ],
    },
    options: {
      animation: false,
      responsive: false,
      layout: { padding: 12 },
      plugins: {
        legend: { display: false },
        title: { display: true, text: `${right}${up} plane: ${low} to ${high}`, font: { size: 16 } },
      },
      scales: {
        r: {
          min: 0,
          suggestedMax: largest,
          grid: { circular: true },
          angleLines: { color: ({ index }) => (index % 45 === 0 ? '#0003' : 'transparent') },
          pointLabels: { font: { size: 16 } },
          ticks: { maxTicksLimit: 6, z: 1, callback: (modulus) => formatNumber(Number(modulus), 4) },
        },
      },
    },
  });
  return canvas;
}
