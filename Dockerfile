FROM node:24-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# Packing builds, and picks the same files that a user of the package gets.
RUN npm pack && mkdir /app && tar -xzf system-ccg-*.tgz -C /app --strip-components=1
# Prisma's client names its build tools as optional peers, which would keep 250 MB of them in the image.
RUN cp package-lock.json /app && cd /app && npm ci --omit=dev --ignore-scripts \
  && npm pkg delete devDependencies && npm prune --legacy-peer-deps --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
WORKDIR /app
COPY --from=build /app ./
RUN chmod +x dist/main.js && ln -s /app/dist/main.js /usr/local/bin/system-ccg && install -d -o node -g node /data
USER node
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["system-ccg"]
