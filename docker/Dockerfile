# Build from the root of a checkout: docker build -f docker/Dockerfile -t wikiweave .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/wikiweave && /opt/wikiweave/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --uid 1000 --home-dir /data wikiweave && install -d -o wikiweave /data
COPY --from=build /opt/wikiweave /opt/wikiweave
ENV PATH=/opt/wikiweave/bin:$PATH WIKIWEAVE_HOME=/data/home WIKIWEAVE_DOWNLOADS=/data/downloads
USER 1000
WORKDIR /data
VOLUME /data
EXPOSE 8474

# The first start after a load derives the name index, and may train, before it answers.
HEALTHCHECK --start-period=30m --timeout=30s CMD ["python", "-c", "import httpx, os; \
httpx.get('http://127.0.0.1:8474/api/health', timeout=20, trust_env=False, \
headers={'Authorization': 'Bearer ' + os.environ['WIKIWEAVE_TOKEN']}).raise_for_status()"]

ENTRYPOINT ["wikiweave"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8474", "--no-open"]
