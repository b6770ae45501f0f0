#!/bin/bash
read -r a b
echo $((a + b + ${OFFSET:-1}))
