// Runs in keep.js's sandboxed frame, and downloads each file that the page hands it.

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(data.blob);
  link.download = data.name;
  link.click();
});
parent.postMessage("listening", "*");
