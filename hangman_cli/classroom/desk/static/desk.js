// The desk works without this. It adds the controls that only a script can work.

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = button.dataset.done;
  });
}

for (const all of document.querySelectorAll("[data-all]")) {
  all.parentElement.hidden = false;
  all.addEventListener("change", () => {
    for (const box of document.getElementsByName(all.dataset.all)) box.checked = all.checked;
  });
}

// Back cannot fetch a page that answered a POST, and none may be cached. It fetches the saved list.
for (const form of document.querySelectorAll("[data-returns]")) {
  form.addEventListener("submit", () => history.replaceState(null, "", form.action));
}

for (const box of document.getElementsByName("remove")) {
  box.addEventListener("change", () => box.closest("tr").classList.toggle("removed", box.checked));
}

// No PIN or key may come back with the page, and Back must not send one again.
for (const form of document.querySelectorAll("[data-forgets]")) {
  history.replaceState(null, "", location.href);
  addEventListener("pagehide", () => form.reset());
}

// Dates are the teacher's own. A cookie's value cannot hold a slash.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
document.cookie = `zone=${zone.replace(/\//g, ":")}; path=/desk; max-age=31536000; samesite=lax`;
