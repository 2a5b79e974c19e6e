// What all pages share: live parts, forms that save themselves, and questions before a deletion.

/** The page as the server has it now; null if that is another page by now. */
export async function freshPage(address = location.href) {
  const response = await fetch(address, { headers: { 'X-Refresh': '1' }, redirect: 'manual' });
  if (response.type === 'opaqueredirect') return null;
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

const formToken = (page) => page.querySelector('meta[name=form-token]');

/** Sends a change. Throws an error with words for people unless it was taken. */
export async function post(address, body) {
  const send = () =>
    fetch(address, {
      method: 'POST',
      body,
      redirect: 'manual',
      headers: { Accept: 'application/json', 'X-Form-Token': formToken(document).content },
    });
  let response;
  try {
    response = await send();
    if (response.status === 403) {
      // Whoever has signed in again in another tab has a new token.
      formToken(document).content = formToken(await freshPage('/account')).content;
      response = await send();
    }
  } catch {
    throw new Error('The Portal does not answer. What you typed is still here.');
  }
  if (response.status === 401) throw new Error('You are signed out. Sign in again in another tab, and then try again here.');
  if (response.status >= 400) throw new Error((await response.json()).error);
  return response;
}

function replace(part, fresh) {
  if (part.isEqualNode(fresh)) return;
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  part.replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus();
}

/** Keeps the part with data-live up to date. Once it is no longer live, the whole page follows. */
async function follow() {
  let part;
  while ((part = document.querySelector('[data-live]'))) {
    await new Promise((resume) => setTimeout(resume, part.dataset.live || 600));
    const page = document.hidden ? undefined : await freshPage().catch(() => undefined);
    if (page === null) return location.reload();
    const fresh = page?.getElementById(part.id);
    if (fresh?.hasAttribute('data-live')) replace(part, fresh);
    else if (page && part.hasAttribute('data-reload')) return document.querySelector('[data-unsaved]') || location.reload();
    else if (page?.querySelector('main')) replace(document.querySelector('main'), page.querySelector('main'));
  }
}
follow();

// Each form with data-autosave is one edit. They are sent one after the other.
const typing = new Map();
const unsaved = new Set();
let saving = Promise.resolve();

function report(words) {
  document.getElementById('saving').textContent = words;
}

function fieldsOf(form) {
  const fields = new URLSearchParams(new FormData(form));
  fields.delete('form-token');
  return fields;
}

function save(form) {
  clearTimeout(typing.get(form));
  typing.delete(form);
  saving = saving.then(async () => {
    const body = fieldsOf(form);
    const problem = await post(form.action, body).then(() => '', (error) => error.message);
    form.querySelector('.mark').textContent = problem;
    form.querySelectorAll('input:not([type]), textarea').forEach((field) => field.setAttribute('aria-invalid', problem !== ''));
    if (!problem && `${body}` === `${fieldsOf(form)}`) unsaved.delete(form);
    const page = problem ? null : await freshPage().catch(() => null);
    for (const part of document.querySelectorAll('[data-follows]')) {
      const fresh = page?.getElementById(part.id);
      if (fresh && !unsaved.has(part)) replace(part, fresh);
    }
    report(unsaved.size ? 'Not saved yet' : 'All changes are saved');
  });
}

function saveAll() {
  [...typing.keys()].forEach(save);
  return saving;
}

document.addEventListener('input', ({ target }) => {
  const form = target.closest('form[data-autosave]');
  if (!form) return;
  unsaved.add(form);
  report('Saving…');
  clearTimeout(typing.get(form));
  typing.set(form, setTimeout(() => save(form), target.matches('select, [type=checkbox]') ? 0 : 600));
});

document.addEventListener('click', async (event) => {
  if (event.target.matches('[data-back]')) history.back();
  const link = event.target.closest('a[href]');
  if (link && unsaved.size) {
    event.preventDefault();
    await saveAll();
    location.assign(link.href);
  }
});

document.addEventListener('submit', (event) => {
  const form = event.target;
  if (form.matches('[data-autosave]')) {
    event.preventDefault();
    save(form);
  } else if (form.dataset.confirm && !confirm(form.dataset.confirm)) {
    event.preventDefault();
  }
});

document.addEventListener('change', ({ target }) => {
  if (target.dataset.largest) {
    const size = [...target.files].reduce((sum, file) => sum + file.size, 0);
    const limit = Math.floor(target.dataset.largest / 2 ** 20);
    target.setCustomValidity(size > target.dataset.largest ? `This is larger than ${limit} MB, which is the limit.` : '');
    target.reportValidity();
  }
  saveAll();
});

addEventListener('beforeunload', (event) => {
  if (unsaved.size || document.querySelector('[data-unsaved]')) event.preventDefault();
});
