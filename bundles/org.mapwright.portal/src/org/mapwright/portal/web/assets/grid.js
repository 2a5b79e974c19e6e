// The grid of a translation. Each row remembers what the server last had for it, and an edit says so.
import { post } from './portal.js';

const grid = document.getElementById('grid');
const blank = document.getElementById('blank');
const status = document.getElementById('grid-status');
const retry = document.getElementById('retry');

const rows = () => [...grid.querySelectorAll('tr[data-was]')];
const inputs = (row) => [...row.querySelectorAll('input')];
const was = (row) => JSON.parse(row.dataset.was);
const isEmpty = (row) => !was(row) && inputs(row).every((input) => input.value === '');

/** A field drops line breaks, so one that nobody has typed in stands for its original text. */
const cells = (row) =>
  inputs(row).map((input) => (input.value === input.defaultValue.replace(/[\r\n]/g, '') ? input.defaultValue : input.value));

const waiting = new Set();
let sending = Promise.resolve();

function addRow() {
  const row = blank.content.firstElementChild.cloneNode(true);
  inputs(row)[0].placeholder = 'New row';
  return document.getElementById('saved').appendChild(row);
}

function keepBlankRow() {
  const last = document.getElementById('saved').lastElementChild;
  if (blank && !(last.dataset.was && isEmpty(last))) addRow();
}

function mark(row, marks) {
  inputs(row).forEach((input, i) => {
    input.nextElementSibling.textContent = marks[i] ?? '';
    if (marks[i]) input.setAttribute('aria-invalid', 'true');
    else input.removeAttribute('aria-invalid');
  });
}

/** Takes over what the server has, except in the cells where this person's own text differs from `seen`. */
function adopt(row, seen, stored) {
  const now = cells(row);
  inputs(row).forEach((input, i) => {
    if (!stored) return;
    input.defaultValue = now[i] === seen[i] ? stored[i] : now[i];
    if (now[i] === seen[i] && now[i] !== stored[i]) input.value = stored[i];
  });
  row.dataset.was = JSON.stringify(stored);
}

function settle(row, edit, { result, stored, marks }) {
  if (result === 'SAVED' && !edit.now) return drop(row);
  row.dataset.state = result.toLowerCase();
  mark(row, marks);
  if (result === 'SAVED') adopt(row, edit.now, stored);
  if (result === 'CONFLICT') adopt(row, edit.was ?? edit.now.map(() => ''), stored);
  row.toggleAttribute('data-unsaved', JSON.stringify(cells(row)) !== row.dataset.was);
}

function drop(row) {
  const all = rows();
  const neighbour = all[all.indexOf(row) + 1] ?? all[all.indexOf(row) - 1];
  if (row.contains(document.activeElement)) neighbour?.querySelector('input').focus();
  row.remove();
  keepBlankRow();
}

function save(...changed) {
  changed.forEach((row) => waiting.add(row));
  status.textContent = 'Saving…';
  sending = sending.then(send);
}

async function send() {
  const batch = [...waiting].filter((row) => row.isConnected && !isEmpty(row));
  const edits = batch.map((row) => ({ was: was(row), now: row.hasAttribute('data-removing') ? null : cells(row) }));
  waiting.clear();
  try {
    const { outcomes } = edits.length ? await (await post(grid.dataset.rows, JSON.stringify({ edits }))).json() : { outcomes: [] };
    batch.forEach((row, i) => {
      if (!edits[i].now) row.removeAttribute('data-removing');
      settle(row, edits[i], outcomes[i]);
    });
    const open = grid.querySelectorAll('[data-unsaved]').length;
    status.textContent = open ? `Rows that are not saved yet: ${open}` : 'All changes are saved.';
    retry.hidden = true;
  } catch (error) {
    batch.forEach((row) => waiting.add(row));
    status.textContent = `Not saved. ${error.message}`;
    retry.hidden = false;
  }
}

function fill(row, start, values) {
  inputs(row).slice(start).forEach((input, i) => {
    if (i < values.length && !input.readOnly) input.value = values[i];
  });
  row.toggleAttribute('data-unsaved', true);
}

/** Excel separates cells by tabs, and quotes those that hold a tab or a line break. */
function pastedRows(text) {
  const table = [[]];
  for (const [, quoted, plain, end] of text.replace(/\r?\n$/, '').matchAll(/(?:"((?:[^"]|"")*[\t\n](?:[^"]|"")*)"|([^\t\r\n]*))(\t|\r?\n|$)/gy)) {
    table.at(-1).push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === '') break;
    if (end !== '\t') table.push([]);
  }
  return table;
}

function paste(event) {
  const text = event.clipboardData.getData('text/plain');
  const first = event.target.closest('tr');
  if (!blank || !/[\t\n]/.test(text)) return;
  event.preventDefault();
  const start = inputs(first).indexOf(event.target);
  const table = pastedRows(text);
  if (table.some((values) => start + values.length > inputs(first).length)) {
    status.textContent = 'Nothing was pasted, as the block is wider than the grid from this cell on.';
    return;
  }
  // A block with keys is a list of rows, and goes over no other key. One without fills the cells below.
  const keyed = grid.tHead.rows[0].cells[start].hasAttribute('data-key');
  const below = rows().filter((row) => row.parentNode === first.parentNode);
  const targets = keyed ? [] : below.slice(below.indexOf(first));
  if (keyed) below.filter(isEmpty).forEach((row) => row.remove());
  const changed = table.map((values, i) => {
    const row = targets[i] ?? addRow();
    fill(row, start, values);
    return row;
  });
  keepBlankRow();
  inputs(changed[0])[start].focus();
  save(...changed);
}

function move(event) {
  const step = { ArrowDown: 1, Enter: 1, ArrowUp: -1 }[event.key];
  const row = event.target.closest('tr');
  if (!step || !event.target.matches('input')) return;
  event.preventDefault();
  const all = rows();
  const next = all[all.indexOf(row) + step];
  const input = next && inputs(next)[isEmpty(next) ? 0 : inputs(row).indexOf(event.target)];
  input?.focus();
  input?.select();
}

function press({ target }) {
  const row = target.closest('tr');
  if (!target.matches('button')) return;
  if (target.matches('[data-proposal]')) fill(row, 0, JSON.parse(target.dataset.proposal));
  if (target.matches('[data-remove], [data-yield]') && !was(row)) return drop(row);
  if (target.matches('[data-yield]')) fill(row, 0, was(row));
  if (target.matches('[data-remove]')) {
    if (!confirm(`Remove the row ${was(row).join(', ')}?`)) return;
    row.toggleAttribute('data-removing', true);
  } else {
    inputs(row).at(-1).focus();
  }
  save(row);
}

grid.addEventListener('input', ({ target }) => {
  const row = target.closest('tr');
  row.toggleAttribute('data-unsaved', !isEmpty(row));
  if (isEmpty(row)) mark(row, []);
  keepBlankRow();
});
grid.addEventListener('change', ({ target }) => save(target.closest('tr')));
grid.addEventListener('paste', paste);
grid.addEventListener('keydown', move);
grid.addEventListener('click', press);
retry.addEventListener('click', () => save());
keepBlankRow();
