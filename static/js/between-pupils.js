// Tells other tabs that the tablet may have been handed on. See old-tab.js.
if (window.BroadcastChannel) new BroadcastChannel("next-pupil").postMessage(null);
