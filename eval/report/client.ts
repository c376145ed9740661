// The report's script: it steps through trajectories.

const STEP_MS = 1200;

function setUpReplay(trajectory: HTMLElement): void {
  const slider = trajectory.querySelector('input');
  const play = trajectory.querySelector<HTMLElement>('.play');
  if (!slider || !play) return;
  const buttons = [...trajectory.querySelectorAll('li button')];
  const frames = [...trajectory.querySelectorAll<HTMLElement>('.frame')];
  let timer: number | undefined;

  const show = (step: number): void => {
    slider.valueAsNumber = step + 1;
    for (const [at, frame] of frames.entries()) frame.hidden = at !== step;
    for (const [at, button] of buttons.entries()) button.ariaCurrent = at === step ? 'step' : null;
  };
  const pause = (): void => {
    clearInterval(timer);
    timer = undefined;
    play.textContent = 'Play';
  };
  const isAtEnd = (): boolean => slider.valueAsNumber === frames.length;

  play.addEventListener('click', () => {
    if (timer) return pause();
    if (isAtEnd()) show(0);
    play.textContent = 'Pause';
    timer = window.setInterval(() => (isAtEnd() ? pause() : show(slider.valueAsNumber)), STEP_MS);
  });
  slider.addEventListener('input', () => show(slider.valueAsNumber - 1));
  for (const [at, button] of buttons.entries()) button.addEventListener('click', () => show(at));
  show(Math.min(Number(trajectory.dataset.start), frames.length - 1));
}

document.querySelectorAll<HTMLElement>('.trajectory').forEach(setUpReplay);

export {};
