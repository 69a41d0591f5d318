# See README.md. Both secrets come from the environment, or from .env beside this file.
services:
  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set it in docker/.env}
      NEO4J_server_memory_heap_max__size: ${HEAP:-2G}
      NEO4J_server_memory_pagecache_size: ${PAGE_CACHE:-2G}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    ports:
      - 127.0.0.1:7687:7687
    volumes:
      - wikiweave-graph:/data
    healthcheck:
      test: [CMD, wget, --quiet, --no-proxy, --spider, "http://127.0.0.1:7474"]
      interval: 10s
      start_period: 2m
    stop_grace_period: 2m
    restart: unless-stopped

  wikiweave:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set it in docker/.env}
      WIKIWEAVE_TOKEN: ${WIKIWEAVE_TOKEN:?set it in docker/.env}
    ports:
      - 127.0.0.1:8474:8474
    volumes:
      - wikiweave-home:/data
    depends_on:
      neo4j:
        condition: service_healthy
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

volumes:
  wikiweave-graph:
  wikiweave-home:
