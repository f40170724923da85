// "Today" in a report starts from the teacher's own clock.
document.querySelector("[name=time_zone]").value = Intl.DateTimeFormat().resolvedOptions().timeZone;
