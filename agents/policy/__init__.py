"""Company rules: documents, the FAQ and labour statutes."""
