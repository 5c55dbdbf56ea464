// The way to the game and back. The other half is src/app/engine/platform/browser/page.rs.

const [listeners, answers, inbox, offered] = [new Map(), new Map(), new Map(), new Map()];

const collect = (topic) => inbox.get(topic)?.shift();

window.hanoiPage = {
  post: (topic, json) => listeners.get(topic)(JSON.parse(json)),
  ask: (question) => JSON.stringify(answers.get(question)()),
  collect,
  collectBytes: collect,
  offer: (name, action) => offered.set(name, action),
};

// Acts on what the game posts.
export const on = (topic, listener) => listeners.set(topic, listener);

export const answer = (question, reply) => answers.set(question, reply);

// Calls a function of the game's, if it has got as far as offering it.
export const call = (name) => offered.get(name)?.();

export const tell = (topic, message = null) => hand(topic, JSON.stringify(message));

export function hand(topic, parcel) {
  inbox.set(topic, [...(inbox.get(topic) ?? []), parcel]);
  queueMicrotask(() => call("wake"));
}
