import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Section } from '@ops/jobs/stiffness/directions';
import { formatNumber } from '@ops/jobs/stiffness/report';
import { Chart, type ChartItem, registerables } from 'chart.js';

Chart.register(...registerables);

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
