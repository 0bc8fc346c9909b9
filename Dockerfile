FROM python:3.11-slim-bookworm

# The extras to include, such as `postgresql,rasa,train`. docs/installing.md lists them.
ARG EXTRAS=langchain,postgresql,rasa

# uv can pick torch's CPU build, which is several gigabytes smaller than the default one.
RUN pip install --no-cache-dir "uv>=0.7,<1"

WORKDIR /source
COPY . .
RUN uv pip install --system --no-cache --torch-backend cpu --constraints constraints.txt ".[$EXTRAS]" \
    && useradd --create-home --uid 1000 parlour \
    && install -d -o parlour -m 700 /assistant /assistant/data /home/parlour/.cache \
    && install -o parlour config.yml /assistant/config.yml

USER 1000
WORKDIR /assistant
VOLUME ["/assistant/data", "/home/parlour/.cache"]
EXPOSE 8000
HEALTHCHECK --start-period=5m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["parlour"]
CMD ["serve", "--host", "0.0.0.0"]
