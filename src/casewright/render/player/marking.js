// Marks an answer as marking.py does. A test holds both to the same answers.

function wordsIn(text) {
  const bare = text.toLowerCase().toUpperCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  const letters = bare.replace(/[^\p{L}\p{M}\p{N}]/gu, " ");
  return letters.replace(/[\u0e00-\u0e7f\u1100-\u11ff\u2e80-\u9fff\uf900-\ufaff]/g, " $& ").split(" ").filter(Boolean);
}

function isRight({ names = [], truths, is_ordered: isOrdered, denials, verbatim = {} }, answer) {
  if (Object.hasOwn(verbatim, answer.trim())) return verbatim[answer.trim()];
  const words = wordsIn(isOrdered ? answer.replace(/[^;,\n]*: /g, " ") : answer);
  const named = [];
  while (words.length) {
    const found = names.find(([name]) => name.every((word, at) => word === words[at]));
    if (found) named.push(found[1]);
    else if (denials.includes(words[0])) return false;
    words.splice(0, found ? found[0].length : 1);
  }
  if (isOrdered) return named.join() === truths.join();
  return named.every((option) => truths.includes(option)) && truths.every((option) => named.includes(option));
}
