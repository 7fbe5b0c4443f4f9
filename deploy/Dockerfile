# From the checkout: docker build -f deploy/Dockerfile -t changgu .
FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir -c /source/constraints.txt '/source[postgres]' \
    && useradd --system changgu \
    && install -d -o changgu -m 700 /data
USER changgu
WORKDIR /data
ENV CHANGGU_HOME=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:3000/healthz', timeout=5)"]
ENTRYPOINT ["changgu"]
CMD ["serve", "--host", "0.0.0.0"]
