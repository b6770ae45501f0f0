version: 1
stress_seconds: 0
solutions:
  - {path: "week1/*/Sum.java", problem: sum}
  - {path: "**/Main_{number}_*.java", problem: "boj{number}"}
  - {path: "projects/{id}/*/", problem: "{id}"}
ignore:
  - drafts/
