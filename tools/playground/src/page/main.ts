import { framesPanel } from '../frames/panel.js';
import { graphPanel } from '../graph/panel.js';
import { latticePanel } from '../lattice/panel.js';
import { lidarPanel } from '../lidar/panel.js';
import type { Machine } from '../messages.js';
import { trajectoryPanel } from '../trajectory/panel.js';
import { element, find } from './dom.js';
import { droppedFiles } from './drop.js';
import { Panel, type PanelSpec } from './panel.js';
import { Runner } from './runner.js';

const SPECS: PanelSpec[] = [framesPanel, lidarPanel, graphPanel, latticePanel, trajectoryPanel];

const asked = new URLSearchParams(location.search).get('backend');
const backend = asked === 'cpu' || asked === 'webgpu' ? asked : 'fastest';
const banner = find(document, '#machine');
const links = SPECS.map((spec) =>
  element(
    'a',
    { href: `#${spec.job}` },
    element('strong', {}, spec.title),
    element('span', {}, spec.package),
  ),
);
let panels: Panel[] = [];

const chosenIndex = (): number =>
  Math.max(
    SPECS.findIndex(({ job }) => location.hash === `#${job}`),
    0,
  );

function showChosen(): void {
  const chosen = chosenIndex();
  links.forEach((link, index) => {
    link.ariaCurrent = index === chosen ? 'page' : null;
  });
  for (const panel of panels) if (panel !== panels[chosen]) panel.setShown(false);
  panels[chosen]?.setShown(true);
}

const link = (search: string, text: string): Node => {
  const anchor = element('a', { href: search }, text);
  anchor.onclick = () => {
    anchor.hash = location.hash;
  };
  return anchor;
};

function describe({ tier, description }: Machine): (string | Node)[] {
  if (tier !== 'cpu') {
    const offer = tier === 'software' ? 'The CPU is usually faster' : 'Try the CPU';
    return [`Running on WebGPU: ${description}. `, link('?backend=cpu', offer)];
  }
  if (backend === 'cpu') return ['Running on the CPU, as asked. ', link('?backend=webgpu', 'Try WebGPU')];
  return [`Running on the ${description}. `, link('?backend=webgpu', 'Try WebGPU anyway')];
}

function onMachine(machine: Machine): void {
  banner.dataset.tier = machine.tier;
  banner.replaceChildren(...describe(machine));
  if (panels.length > 0) return;
  panels = SPECS.map((spec) => new Panel(spec, runner, machine.tier));
  find(document, 'main').append(...panels.map(({ root }) => root));
  showChosen();
}

const runner = new Runner(backend, onMachine, (message) => {
  banner.replaceChildren(`Nothing can run: ${message} `, link('?backend=cpu', 'Use the CPU'));
});

find(document, 'nav').append(...links);
showChosen();
addEventListener('hashchange', showChosen);

// The whole window takes drops: a file that missed its target would replace the page.
addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dragging');
});
addEventListener('dragleave', () => document.body.classList.remove('dragging'));
addEventListener('drop', async (event) => {
  event.preventDefault();
  document.body.classList.remove('dragging');
  const files = event.dataTransfer ? await droppedFiles(event.dataTransfer) : [];
  if (files.length > 0) panels[chosenIndex()]?.take(files);
});
