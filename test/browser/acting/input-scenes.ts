import type { Scenes } from './stage';

const boxes = (attributes: string) =>
  `<fieldset id=code><legend>Code</legend>${[1, 2, 3, 4].map((at) => `<input aria-label="Digit ${at}" ${attributes} style="width:30px">`).join('')}</fieldset>`;
const CODE = `[...code.elements].map((box) => box.value).join()`;

const dropDown = (
  onChoice: string,
) => `<div id=size role=combobox aria-label=Size tabindex=0 style="width:90px">Any</div><script>
  size.onclick = () => setTimeout(() => { const list = document.body.appendChild(document.createElement('div'));
    list.innerHTML = ['Small', 'Large', 'Extra large'].map((name) => '<div>' + name + '</div>').join('');
    list.onclick = ({ target }) => { ${onChoice}; list.remove() } }, 100)</script>`;

export const inputScenes: Scenes = {
  'replacing and clearing a value that the page keeps itself': {
    html: `<label>Town <input id=town value=York oninput="log[0] = this.value"></label><label>Note <input value=old oninput="log[1] = this.value"></label>`,
    steps: [`type(@{Town}, 'Leeds'); type(@{Note}, '')`],
    log: ['Leeds', ''],
  },
  'a number that falls back to zero when emptied': {
    html: `<label>Guests <input id=guests type=number value=2 oninput="this.value ||= 0"></label>`,
    steps: [`type(@{Guests}, '15')`],
    holds: `guests.value === '15'`,
  },
  'text in any script, with line breaks that do not send it': {
    html: `<label>Reply <textarea id=reply onkeydown="if (event.key === 'Enter') log.push('sent')"></textarea></label>`,
    steps: [`type(@{Reply}, 'Grüße\\t«Київ» 👩‍🚀\\nشكرا')`],
    holds: `reply.value === 'Grüße\\t«Київ» 👩‍🚀\\nشكرا' && log.length === 0`,
  },
  'a long text': {
    html: `<label>Essay <textarea id=essay></textarea></label>`,
    steps: [`type(@{Essay}, 'word '.repeat(2000) + 'end')`],
    holds: 'essay.value.length === 10003',
  },
  'a mask that is driven by keys, over an old value': {
    html: `<label>Sort code <input id=sort value="99-9"></label><script>let digits = '999'; sort.onkeydown = (event) => { event.preventDefault();
      digits = event.key === 'Backspace' ? digits.slice(0, -1) : digits + event.key.replace(/\\D/g, '');
      sort.value = digits.replace(/(..)(?=.)/g, '$1-') }</script>`,
    steps: [`type(@{Sort code}, '204518')`],
    holds: `sort.value === '20-45-18'`,
    notes: /shows it as “20-45-18”/,
  },
  'a mask that changes the amount': {
    html: `<label>Amount <input oninput="this.value = (this.value.replace(/\\D/g, '') / 100).toFixed(2)"></label>`,
    steps: [`type(@{Amount}, '7500')`],
    fails: /shows “75.00”/,
  },
  'a text that is too long': {
    html: `<label>Initials <input maxlength=5></label>`,
    steps: [`type(@{Initials}, 'ABCDEFG')`],
    fails: /at most 5 characters/,
  },
  'a password that the page refuses, which is not quoted': {
    html: `<label>PIN <input type=password oninput="this.value = this.value.replace(/\\D/g, '')"></label>`,
    steps: [`type(@{PIN}, 'ab1234')`],
    fails: /shows something else/,
  },
  'a field that the page rebuilds at every key': {
    html: `<div id=bar><input aria-label=Filter></div><script>bar.oninput = ({ target: { value } }) => {
      bar.innerHTML = '<input aria-label=Filter>'; bar.firstChild.focus(); bar.firstChild.value = value }</script>`,
    steps: [`type(@{Filter}, 'lamp')`],
    holds: `bar.firstChild.value === 'lamp'`,
  },
  'a search box that hands the focus to a larger one': {
    html: `<input aria-label=Search onfocus="large.hidden = false; large.focus()"><input id=large aria-label=Query hidden>`,
    steps: [`type(@{Search}, 'boots')`],
    holds: `large.value === 'boots'`,
  },
  'a page that takes the focus away in mid-text': {
    html: `<label>Name <input oninput="this.value.length > 2 && other.focus()"></label><label>Other <input id=other></label>`,
    steps: [`type(@{Name}, 'Robin')`],
    fails: /moved the focus/,
    holds: `other.value === ''`,
  },
  'a code whose boxes pass the focus on': {
    html: `${boxes('')}<script>code.oninput = ({ target }) => target.value && target.nextElementSibling?.focus()</script>`,
    steps: [`type(@{Digit 1}, '4071')`],
    holds: `${CODE} === '4,0,7,1'`,
  },
  'a code whose boxes do not, over an old code': {
    html: boxes('maxlength=1 value=9'),
    steps: [`type(@{Digit 1}, '4071')`],
    holds: `${CODE} === '4,0,7,1'`,
  },
  'narrow fields side by side, which are no code': {
    html: `<div><input id=low aria-label=From size=3 style="width:40px"><input id=high aria-label=To value=9 style="width:40px"></div>`,
    steps: [`type(@{From}, '125')`],
    holds: `low.value === '125' && high.value === '9'`,
  },
  'dates, times and ranges': {
    html: `<form onchange="log.push(event.target.value)"><label>Day <input type=date></label><label>Hour <input type=time></label>
      <label>Pickup <input type=datetime-local></label><label>Radius <input type=range max=50 step=5></label></form>`,
    steps: [
      `type(@{Day}, '2031-02-28'); type(@{Hour}, '18:45'); type(@{Pickup}, '2031-03-01 09:30'); type(@{Radius}, '35')`,
    ],
    log: ['2031-02-28', '18:45', '2031-03-01T09:30', '35'],
  },
  'a date that does not exist': {
    html: `<label>Day <input id=day type=date value=2030-01-01></label>`,
    steps: [`type(@{Day}, '2031-02-30')`],
    fails: /YYYY-MM-DD/,
    holds: `day.value === '2030-01-01'`,
  },
  'a slider that takes only arrow keys': {
    html: `<div id=level role=slider aria-label=Volume tabindex=0 aria-valuenow=3 style="height:20px"
      onkeydown="this.ariaValueNow = +this.ariaValueNow + ({ ArrowRight: 1, ArrowLeft: -1 }[event.key] ?? 0)"></div>`,
    steps: [`type(@{Volume}, '8')`],
    holds: `level.ariaValueNow === '8'`,
  },
  'an editor that keeps its own text and trusts only real input': {
    html: `<div id=pad contenteditable role=textbox aria-label=Comment>Draft</div><script>let kept = 'Draft';
      pad.onbeforeinput = (event) => { event.preventDefault(); if (event.isTrusted) pad.textContent = kept = event.data ? kept + event.data : '' }</script>`,
    steps: [`type(@{Comment}, 'Ship it')`],
    holds: `kept === 'Ship it'`,
    trustedOnly: true,
  },
  'an editor that listens only to keys': {
    html: `<div id=term contenteditable role=textbox aria-label=Console style="height:30px"></div><script>term.onbeforeinput = () => false;
      term.onkeydown = ({ key, ctrlKey }) => { if (!ctrlKey) term.textContent = key === 'Backspace' ? '' : term.textContent + key; return false }</script>`,
    steps: [`type(@{Console}, 'status')`],
    holds: `term.textContent === 'status'`,
  },
  'a field under a cover that the step before put there': {
    html: `<button onclick="veil.hidden = false">Help</button><input id=promo aria-label=Promo><div id=veil hidden style="position:fixed;inset:0">Chat</div>`,
    steps: [`click(@{Help}); type(@{Promo}, 'SPRING')`],
    fails: /covered/,
    holds: `promo.value === ''`,
  },
  'a list of several that ignores Escape and saves as it closes': {
    html: `<div id=tags role=combobox aria-label=Labels aria-expanded=false aria-controls=menu tabindex=0>None</div>
      <ul id=menu role=listbox aria-multiselectable=true hidden><li role=option>bug<li role=option aria-selected=true>docs</ul>
      <script>onclick = ({ target }) => { if (target.role === 'option') return void (target.ariaSelected = target.ariaSelected !== 'true');
        tags.ariaExpanded = !(menu.hidden = target !== tags);
        if (menu.hidden) log.push(...[...menu.querySelectorAll('[aria-selected=true]')].map((each) => each.textContent)) }</script>`,
    steps: [`select(@{Labels}, 'bug')`],
    log: ['bug'],
  },
  'an editor that is a whole frame': {
    html: `<iframe id=sheet title=Letter srcdoc="<body contenteditable aria-label=Letter><p>Old</p><p>words</p>"></iframe>`,
    steps: [`type(@{Letter}, 'Dear all,\\nthanks.')`],
    holds: `/^Dear all,\\s+thanks.$/.test(sheet.contentDocument.body.innerText.trim())`,
  },
  'keys and chords': {
    html: `<form onsubmit="log.push(this.elements.id.value); return false"><input name=children type=hidden><label>Tag <input name=id value=red></label></form>
      <script>onkeydown = (event) => { if (event.ctrlKey && event.key === 'k') log.push('palette') }</script>`,
    steps: [`press('Control+A', @{Tag}); press('x'); press('Enter'); press('ctrl+k')`],
    log: ['x', 'palette'],
  },
  'a key that does not exist': {
    html: '<input aria-label=Tag>',
    steps: [`press('Launch', @{Tag})`],
    fails: /no key “Launch”/,
  },
  'native selects': {
    html: `<form onchange="log.push([...event.target.selectedOptions].map((each) => each.value).join())">
      <label>Floor <select><option>10th<option value=one>1st</select></label>
      <label>Days <select multiple><option selected>Mon<option>Tue<option>Wed</select></label></form>`,
    steps: [`select(@{Floor}, '1st'); select(@{Days}, 'tue', 'Wed')`],
    log: ['one', 'Tue,Wed'],
  },
  'an option that is not there': {
    html: `<label>State <select><option>Ohio<option>West Virginia</select></label>`,
    steps: [`select(@{State}, 'Virginia')`],
    fails: /no option “Virginia”.*“Ohio”, “West Virginia”/,
  },
  'a drop-down with no roles on its options': {
    html: dropDown('log.push(size.textContent = target.textContent)'),
    steps: [`select(@{Size}, 'Large')`],
    log: ['Large'],
  },
  'a drop-down that ignores the choice': {
    html: dropDown(''),
    steps: [`select(@{Size}, 'Large')`],
    fails: /still shows “Any”/,
  },
  'an autocomplete that asks a server': {
    html: `<label>Station <input id=station role=combobox aria-controls=found></label><ul id=found role=listbox></ul><script>let wait;
      station.oninput = () => { clearTimeout(wait); wait = setTimeout(async () => { await fetch('/slow?ms=200');
        found.innerHTML = ['Bath Spa', 'Bathgate'].filter((name) => name.startsWith(station.value)).map((name) => '<li role=option>' + name).join('') }, 150) };
      found.onclick = ({ target }) => { log.push(station.value = target.textContent); found.innerHTML = '' }</script>`,
    steps: [`select(@{Station}, 'Bathgate')`],
    log: ['Bathgate'],
  },
  'uploads to an input, through a button and onto a drop zone': {
    html: `<label>Receipt <input type=file onchange="take(this.files)"></label>
      <button onclick="Object.assign(document.createElement('input'), { type: 'file', onchange() { take(this.files) } }).click()">Attach</button>
      <div role=button ondragover="event.preventDefault()" ondrop="event.preventDefault(); take(event.dataTransfer.files)">Drop here</div>
      <script>const take = async ([file]) => log.push(file.name + ': ' + await file.text())</script>`,
    steps: [`upload(@{Receipt}, 'notes.txt'); upload(@{Attach}, 'notes.txt'); upload(@{Drop here}, 'notes.txt')`],
    log: Array(3).fill('notes.txt: three pears'),
  },
  'an upload of a kind that the field does not take': {
    html: '<label>Photo <input type=file accept="image/*"></label>',
    steps: [`upload(@{Photo}, 'notes.txt')`],
    fails: /takes only image/,
  },
};
