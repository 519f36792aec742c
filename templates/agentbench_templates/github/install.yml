      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install agentbench
        run: |
          case "$AGENTBENCH_SOURCE" in
            . | */*) python -m pip install --quiet -- "$AGENTBENCH_SOURCE" ;;
            *)
              echo "::error::Set AGENTBENCH_SOURCE at the top of this workflow to agentbench's git URL" \
                "(git+https://HOST/OWNER/REPO@COMMIT) or to its folder in this repository (./FOLDER)." \
                "The package named agentbench on PyPI is another project."
              exit 1
              ;;
          esac
      # Set up here what the arms' `build` steps need, such as a compiler.
