# Copy to .gitlab-ci.yml. Build docker/Dockerfile first, and push it to the project's registry.
gate:
  image:
    name: $CI_REGISTRY_IMAGE/gauntlet:0.1.0
    entrypoint: [""]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  script:
    # The runner clones as root, and the image runs as an ordinary user.
    - git config --global --add safe.directory "$CI_PROJECT_DIR"
    # In a fork's pipeline "origin" is the fork, whose branches are not to be trusted.
    - TARGET="${CI_REPOSITORY_URL%/"$CI_PROJECT_PATH".git}/$CI_MERGE_REQUEST_PROJECT_PATH.git"
    - git fetch --no-tags "$TARGET" "+refs/heads/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME:refs/gate/base"
    - gauntlet gate --base refs/gate/base --junit gate.xml
  artifacts:
    when: always
    reports:
      junit: gate.xml
