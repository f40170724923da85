// Tells any other tab that the turn it is showing may be over.
new BroadcastChannel("next-pupil").postMessage(null);
addEventListener("pageshow", (event) => event.persisted && location.reload());
